// Declares a call of Windows, which MinGW's own import libraries then supply. Debian ships this crate empty.
#[macro_export]
macro_rules! link {
    ($dll:literal $convention:literal fn $($signature:tt)*) => {
        extern $convention { pub fn $($signature)*; }
    };
}
