//! A lock on a file that keeps out only another lock.

use std::fs::{File, TryLockError};

#[cfg(not(windows))]
pub fn try_lock(file: &File) -> Result<(), TryLockError> {
    file.try_lock()
}

/// Windows lets nobody else read or write locked bytes, not even an editor. So this locks one byte
/// far past the file's end, where the standard library would lock them all.
#[cfg(windows)]
#[allow(unsafe_code)]
pub fn try_lock(file: &File) -> Result<(), TryLockError> {
    use std::os::windows::io::AsRawHandle;

    use windows_sys::Win32::Foundation::ERROR_LOCK_VIOLATION;
    use windows_sys::Win32::Storage::FileSystem::LockFile;

    const FAR_BYTE: u32 = 1 << 30;

    // SAFETY: the handle is open while `file` is borrowed, and the call takes no pointer.
    if unsafe { LockFile(file.as_raw_handle(), FAR_BYTE, 0, 1, 0) } != 0 {
        return Ok(());
    }
    let cause = std::io::Error::last_os_error();
    Err(match cause.raw_os_error().map(i32::cast_unsigned) {
        Some(ERROR_LOCK_VIOLATION) => TryLockError::WouldBlock,
        _ => TryLockError::Error(cause),
    })
}
