//! Highway's vqsort, if its library is installed. It is loaded as the bench runs, so no build needs
//! C++.

#![allow(unsafe_code, reason = "the strongest peer is a C++ library")]

use std::sync::LazyLock;

use libloading::{Library, library_filename};

type Sort<Word> = unsafe extern "C" fn(*mut Word, usize);

struct Sorts {
    narrow: Sort<u32>,
    wide: Sort<u64>,
}

static SORTS: LazyLock<Option<Sorts>> = LazyLock::new(|| {
    load()
        .inspect_err(|error| eprintln!("vqsort is left out (see docs/performance.md): {error}"))
        .ok()
});

fn load() -> Result<Sorts, libloading::Error> {
    // SAFETY: these are `hwy::VQSort(T*, size_t, SortAscending)`, whose last parameter is empty and
    // so is not passed. The library is never unloaded.
    unsafe {
        let library = Box::leak(Box::new(Library::new(library_filename("hwy_contrib"))?));
        Ok(Sorts {
            narrow: *library.get(b"_ZN3hwy6VQSortEPjmNS_13SortAscendingE")?,
            wide: *(library.get(b"_ZN3hwy6VQSortEPmmNS_13SortAscendingE"))
                .or_else(|_| library.get(b"_ZN3hwy6VQSortEPymNS_13SortAscendingE"))?,
        })
    }
}

pub fn is_installed() -> bool {
    SORTS.is_some()
}

/// A word that vqsort sorts.
pub trait Word: Sized {
    fn vqsort(words: &mut [Self]);
}

macro_rules! word {
    ($word:ty, $sort:ident) => {
        impl Word for $word {
            fn vqsort(words: &mut [Self]) {
                let sort = SORTS.as_ref().expect("it is installed").$sort;
                // SAFETY: it sorts that many words in place.
                unsafe { sort(words.as_mut_ptr(), words.len()) }
            }
        }
    };
}
word!(u32, narrow);
word!(u64, wide);
