//! Keeps the memory of freed images from staying with the process.

/// Has glibc map each large block by itself, and so give it back when it is freed.
///
/// Left alone, glibc raises that size to the largest block freed so far. Decoded sheets then leave
/// holes all over its heap, which add 30 MiB to the demo's peak.
#[allow(unsafe_code, reason = "the allocator has no other way to be told")]
pub fn return_large_blocks() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: it takes no pointer, and sets one number under the allocator's own lock.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 64 << 10);
    }
}
