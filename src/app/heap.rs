//! Keeps the memory of freed images from staying with the process.

/// Gives the system back the pages of the heap that hold nothing.
///
/// glibc keeps those that lie between blocks in use. Decoded sheets leave many such, which add 25 MiB
/// to the demo's peak.
#[allow(unsafe_code, reason = "the allocator has no other way to be told")]
pub fn trim() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: it takes no pointer, and holds the allocator's own locks.
    unsafe {
        libc::malloc_trim(0);
    }
}
