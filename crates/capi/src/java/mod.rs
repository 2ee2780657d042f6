//! The Java side. `JNI_OnLoad` is its only symbol: each class has its native methods registered as
//! it is initialised, so that loading the library never waits for another thread's class.

mod arguments;
mod env;
mod generated;
mod handles;
mod memory;
mod results;

use std::{
    ffi::{CStr, c_void},
    ptr,
};

use cupola_core::{Result, extend::bail};
use env::Env;
use jni_sys::{JNI_ERR, JNI_OK, JNI_VERSION_1_8, JavaVM, jint, jlong, jobject, jvalue};

use crate::{api::Choice, failure::guarded};

/// A native method's name, its descriptor, and its code.
type Method = (&'static CStr, &'static CStr, *mut c_void);

/// Runs the body of a native method, and throws if it fails.
#[inline]
fn call(env: Env, name: &'static str, body: impl FnOnce() -> Result<jvalue>) -> jvalue {
    guarded(name, body).unwrap_or_else(|failure| {
        env.throw(failure.kind.code(), &failure.message);
        jvalue { j: 0 }
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn JNI_OnLoad(vm: *mut JavaVM, _: *mut c_void) -> jint {
    let mut env = ptr::null_mut();
    // SAFETY: the JVM calls this with itself, on a thread of its own.
    if unsafe { ((**vm).v1_2.GetEnv)(vm, &mut env, JNI_VERSION_1_8) } != JNI_OK {
        return JNI_ERR;
    }
    // SAFETY: it is this thread's, and is used only here.
    let env = unsafe { Env::from_raw(env.cast()) };
    let methods = [
        (c"bind", c"(Ljava/lang/Class;Ljava/lang/String;Ljava/lang/String;)V", bind as _),
        (c"release", c"(J)V", release as _),
    ];
    // SAFETY: the functions have these descriptors.
    let register = || unsafe { env.register(env.class(c"cupola/Natives")?, &methods) };
    if guarded("JNI_OnLoad", register).is_ok() { JNI_VERSION_1_8 } else { JNI_ERR }
}

unsafe extern "system" fn bind(env: Env, _: jobject, class: jobject, name: jobject, api: jobject) {
    // SAFETY: Java passes a class and two strings, and the generator writes both sides of a method.
    call(env, "loading Cupola", || unsafe {
        let (name, api) = (env.text(name)?, env.text(api)?);
        let Some(methods) = generated::methods(&name).filter(|_| api == generated::FINGERPRINT)
        else {
            bail!(Load, "libcupola.so {} is not this jar's library", env!("CARGO_PKG_VERSION"));
        };
        env.register(class, &methods).map(|()| jvalue { j: 0 })
    });
}

extern "system" fn release(env: Env, _: jobject, id: jlong) {
    call(env, "close", || {
        handles::remove(id);
        Ok(jvalue { j: 0 })
    });
}
