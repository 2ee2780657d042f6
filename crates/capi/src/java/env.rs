//! The calls of JNI that the glue needs.

use std::{ffi::CStr, ptr, sync::LazyLock};

use cupola_core::{Result, extend::bail};
use jni_sys::{JNIEnv, JNINativeMethod, jfieldID, jmethodID, jobject, jvalue};
use parking_lot::RwLock;
use rustc_hash::FxHashMap;

use super::Method;

/// A thread's JNI, during one native method. Its functions that take objects are unsafe, as each
/// must be a live reference to an instance of the class that is meant.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub(super) struct Env(*mut JNIEnv);

/// Calls a function of JNI.
macro_rules! jni {
    ($env:expr, $function:ident $(, $argument:expr)*) => {
        ((**$env.raw()).v1_6.$function)($env.raw() $(, $argument)*)
    };
}
pub(super) use jni;

/// A class, and the name and the descriptor of something in it.
pub(super) type Member = [&'static CStr; 3];

/// Global references to classes, which keep the ids of their members valid, and those ids.
static FOUND: LazyLock<RwLock<FxHashMap<Member, usize>>> = LazyLock::new(RwLock::default);

impl Env {
    pub(super) unsafe fn from_raw(raw: *mut JNIEnv) -> Self {
        Self(raw)
    }

    pub(super) fn raw(self) -> *mut JNIEnv {
        self.0
    }

    /// `value`, unless the call that made it threw. That exception is then the one that Java gets.
    pub(super) fn checked<T>(self, value: T) -> Result<T> {
        // SAFETY: the environment is this thread's.
        if unsafe { jni!(self, ExceptionCheck) } {
            bail!(InvalidArgument, "Java threw an exception");
        }
        Ok(value)
    }

    /// The lock is not held while `find` runs, since that may initialise a class.
    fn cached<T>(self, key: Member, find: impl FnOnce() -> Result<*mut T>) -> Result<*mut T> {
        let known = FOUND.read().get(&key).copied();
        if let Some(address) = known {
            return Ok(address as _);
        }
        let found = self.checked(find()?)?;
        if found.is_null() {
            bail!(OutOfMemory, "Java has no room for a reference to {:?}", key[0]);
        }
        FOUND.write().insert(key, found as usize);
        Ok(found)
    }

    pub(super) fn class(self, name: &'static CStr) -> Result<jobject> {
        // SAFETY: the reference is live until it is deleted.
        self.cached([name, c"", c""], || unsafe {
            let local = self.checked(jni!(self, FindClass, name.as_ptr()))?;
            let global = jni!(self, NewGlobalRef, local);
            jni!(self, DeleteLocalRef, local);
            Ok(global)
        })
    }

    pub(super) fn method(self, member @ [class, name, kind]: Member) -> Result<jmethodID> {
        // SAFETY: the class is live.
        self.cached(member, || unsafe {
            Ok(jni!(self, GetMethodID, self.class(class)?, name.as_ptr(), kind.as_ptr()))
        })
    }

    pub(super) fn field(self, member @ [class, name, kind]: Member) -> Result<jfieldID> {
        // SAFETY: the class is live.
        self.cached(member, || unsafe {
            Ok(jni!(self, GetFieldID, self.class(class)?, name.as_ptr(), kind.as_ptr()))
        })
    }

    /// Calls a static method that returns an object.
    pub(super) unsafe fn call(
        self,
        member @ [class, name, kind]: Member,
        arguments: &[jvalue],
    ) -> Result<jobject> {
        let class = self.class(class)?;
        // SAFETY: the caller's promise that the arguments fit.
        unsafe {
            let find = || Ok(jni!(self, GetStaticMethodID, class, name.as_ptr(), kind.as_ptr()));
            let method = self.cached(member, find)?;
            self.checked(jni!(self, CallStaticObjectMethodA, class, method, arguments.as_ptr()))
        }
    }

    pub(super) unsafe fn construct(
        self,
        class: &'static CStr,
        kind: &'static CStr,
        arguments: &[jvalue],
    ) -> Result<jobject> {
        let (constructor, class) = (self.method([class, c"<init>", kind])?, self.class(class)?);
        // SAFETY: the caller's promise that the arguments fit.
        self.checked(unsafe { jni!(self, NewObjectA, class, constructor, arguments.as_ptr()) })
    }

    /// Gives `read` an element of an array of objects, which may be null.
    pub(super) unsafe fn element<R>(
        self,
        array: jobject,
        index: i32,
        read: impl FnOnce(jobject) -> Result<R>,
    ) -> Result<R> {
        // SAFETY: the caller's promise, and the reference is not used after it is deleted.
        unsafe {
            let element = self.checked(jni!(self, GetObjectArrayElement, array, index))?;
            let result = read(element);
            jni!(self, DeleteLocalRef, element);
            result
        }
    }

    pub(super) unsafe fn longs(self, array: jobject) -> Vec<i64> {
        // SAFETY: the caller's promise, and the region is the whole array.
        unsafe {
            let len = jni!(self, GetArrayLength, array);
            let mut longs = vec![0; len as usize];
            jni!(self, GetLongArrayRegion, array, 0, len, longs.as_mut_ptr());
            longs
        }
    }

    pub(super) unsafe fn text(self, string: jobject) -> Result<String> {
        // SAFETY: the caller's promise, and the region is the whole string.
        let units = unsafe {
            let len = jni!(self, GetStringLength, string);
            let mut units = vec![0; len as usize];
            jni!(self, GetStringRegion, string, 0, len, units.as_mut_ptr());
            units
        };
        String::from_utf16(&units).or_else(|_| bail!(InvalidArgument, "a string is not Unicode"))
    }

    pub(super) fn string(self, text: &str) -> Result<jobject> {
        let units: Vec<u16> = text.encode_utf16().take(i32::MAX as usize).collect();
        // SAFETY: it has so many units.
        self.checked(unsafe { jni!(self, NewString, units.as_ptr(), units.len() as i32) })
    }

    /// Each function must have its descriptor.
    pub(super) unsafe fn register(self, class: jobject, methods: &[Method]) -> Result<()> {
        let entry = |&(name, kind, code): &Method| JNINativeMethod {
            name: name.as_ptr().cast_mut(),
            signature: kind.as_ptr().cast_mut(),
            fnPtr: code,
        };
        let table: Vec<_> = methods.iter().map(entry).collect();
        // SAFETY: the caller's promise.
        unsafe { jni!(self, RegisterNatives, class, table.as_ptr(), table.len() as i32) };
        self.checked(())
    }

    /// Throws a `CupolaException`, unless another is on its way.
    pub(super) fn throw(self, kind: i32, message: &str) {
        let exception = self.checked(()).and_then(|()| {
            let arguments = [jvalue { i: kind }, jvalue { l: self.string(message)? }];
            // SAFETY: the arguments fit.
            unsafe {
                self.construct(c"cupola/CupolaException", c"(ILjava/lang/String;)V", &arguments)
            }
        });
        if let Ok(exception) = exception {
            // SAFETY: it is a live throwable.
            unsafe { jni!(self, Throw, exception) };
        }
    }
}

pub(super) const NULL: jvalue = jvalue { l: ptr::null_mut() };
