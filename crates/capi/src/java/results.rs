//! Handing results to Java.

use std::{any::Any, ffi::CStr, sync::Arc};

use cupola_core::Result;
use jni_sys::jvalue;

use super::{
    env::{Env, NULL, jni},
    handles,
};
use crate::api::Choice;

pub(super) trait IntoJava {
    fn into_java(self, env: Env) -> Result<jvalue>;
}

macro_rules! conversions {
    ($($type:ty, |$env:pat_param, $value:pat_param| $body:expr;)+) => {$(
        impl IntoJava for $type {
            fn into_java(self, $env: Env) -> Result<jvalue> {
                let $value = self;
                $body
            }
        }
    )+};
}

conversions! {
    (), |_, ()| Ok(NULL);
    bool, |_, flag| Ok(jvalue { z: flag });
    i64, |_, number| Ok(jvalue { j: number });
    usize, |_, number| Ok(jvalue { j: number as i64 });
    f64, |_, number| Ok(jvalue { d: number });
    String, |env, text| Ok(jvalue { l: env.string(&text)? });
    &[i64], |env, numbers| longs(env, numbers);
    &[usize], |env, numbers| longs(env, bytemuck::cast_slice(numbers));
}

impl<T: IntoJava> IntoJava for Option<T> {
    fn into_java(self, env: Env) -> Result<jvalue> {
        self.map_or(Ok(NULL), |value| value.into_java(env))
    }
}

fn longs(env: Env, numbers: &[i64]) -> Result<jvalue> {
    let len = numbers.len() as i32;
    // SAFETY: the region is the whole new array.
    unsafe {
        let array = env.checked(jni!(env, NewLongArray, len))?;
        jni!(env, SetLongArrayRegion, array, 0, len, numbers.as_ptr());
        Ok(jvalue { l: array })
    }
}

/// A new instance of `class`, which must be a `Handle`.
pub(super) fn handle(
    env: Env,
    class: &'static CStr,
    value: impl Any + Send + Sync,
) -> Result<jvalue> {
    let id = handles::insert(Arc::new(value));
    // SAFETY: the argument fits.
    let object = unsafe { env.construct(class, c"(J)V", &[jvalue { j: id }]) };
    object.map(|l| jvalue { l }).inspect_err(|_| handles::remove(id))
}

/// A constant of the enum `class`, which was generated from `C`.
pub(super) fn constant<C: Choice>(env: Env, class: &'static CStr, choice: C) -> Result<jvalue> {
    let constant = [c"cupola/Values", c"constant", c"(Ljava/lang/Class;I)Ljava/lang/Object;"];
    let arguments = [jvalue { l: env.class(class)? }, jvalue { i: choice.code() }];
    // SAFETY: the arguments fit.
    Ok(jvalue { l: unsafe { env.call(constant, &arguments) }? })
}
