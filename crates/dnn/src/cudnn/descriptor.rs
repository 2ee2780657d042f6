//! cuDNN's one kind of object, whose attributes carry their types.

use std::ffi::c_void;

use cudarc::cudnn::sys::{
    self, cudnnBackendAttributeName_t as Attribute,
    cudnnBackendAttributeType_t::{self as AttributeType, *},
    cudnnBackendDescriptor_t, cudnnBackendDescriptorType_t as Kind,
};
use cupola_core::extend::Owned;
use smallvec::SmallVec;

use super::api;
use crate::Result;

/// A value of an attribute. cuDNN refuses one whose `TYPE` is not the attribute's.
pub(super) trait Value: Copy {
    const TYPE: AttributeType;
}

macro_rules! values {
    ($($type:ty: $name:ident,)+) => {$(
        impl Value for $type {
            const TYPE: AttributeType = $name;
        }
    )+};
}

values! {
    bool: CUDNN_TYPE_BOOLEAN,
    i64: CUDNN_TYPE_INT64,
    f32: CUDNN_TYPE_FLOAT,
    *const c_void: CUDNN_TYPE_VOID_PTR,
    Note: CUDNN_TYPE_NUMERICAL_NOTE,
    sys::cudnnHandle_t: CUDNN_TYPE_HANDLE,
    sys::cudnnDataType_t: CUDNN_TYPE_DATA_TYPE,
    sys::cudnnConvolutionMode_t: CUDNN_TYPE_CONVOLUTION_MODE,
    sys::cudnnPointwiseMode_t: CUDNN_TYPE_POINTWISE_MODE,
    sys::cudnnNanPropagation_t: CUDNN_TYPE_NAN_PROPOGATION,
    sys::cudnnReduceTensorOp_t: CUDNN_TYPE_REDUCTION_OPERATOR_TYPE,
    sys::cudnnBackendHeurMode_t: CUDNN_TYPE_HEUR_MODE,
}

/// A `cudnnBackendNumericalNote_t`, as an integer since a later cuDNN may have more.
#[derive(Clone, Copy, Default, PartialEq)]
#[repr(transparent)]
pub(super) struct Note(pub(super) u32);

/// One that names another may keep its address, so that other has to outlive it.
pub(super) struct Descriptor(Owned<cudnnBackendDescriptor_t>);

impl Descriptor {
    pub(super) fn new(kind: Kind) -> Result<Self> {
        // SAFETY: it writes a descriptor, which belongs to no thread.
        unsafe {
            let create = |raw| api::cudnnBackendCreateDescriptor(kind, raw);
            Owned::new(create, api::cudnnBackendDestroyDescriptor).map(Self)
        }
    }

    pub(super) fn raw(&self) -> cudnnBackendDescriptor_t {
        self.0.raw()
    }

    pub(super) fn set<V: Value>(self, name: Attribute, value: V) -> Result<Self> {
        self.set_all(name, &[value])
    }

    pub(super) fn set_all<V: Value>(self, name: Attribute, values: &[V]) -> Result<Self> {
        self.set_as(name, V::TYPE, values)
    }

    pub(super) fn link<'a>(
        self,
        name: Attribute,
        others: impl IntoIterator<Item = &'a Self>,
    ) -> Result<Self> {
        let others: SmallVec<[_; 1]> = others.into_iter().map(Self::raw).collect();
        self.set_as(name, CUDNN_TYPE_BACKEND_DESCRIPTOR, &others)
    }

    pub(super) fn finalize(self) -> Result<Self> {
        // SAFETY: the descriptor is alive, as are those that it names.
        unsafe { api::cudnnBackendFinalize(self.raw()) }.map(|()| self)
    }

    /// Up to `capacity` values.
    pub(super) fn get<V: Value + Default>(
        &self,
        name: Attribute,
        capacity: usize,
    ) -> Result<Vec<V>> {
        self.get_as(name, V::TYPE, vec![V::default(); capacity])
    }

    /// Up to `capacity` descriptors, which cuDNN fills in and does not make.
    pub(super) fn get_linked(
        &self,
        name: Attribute,
        kind: Kind,
        capacity: usize,
    ) -> Result<Vec<Self>> {
        let mut others = (0..capacity).map(|_| Self::new(kind)).collect::<Result<Vec<_>>>()?;
        let raw = others.iter().map(Self::raw).collect();
        others.truncate(self.get_as(name, CUDNN_TYPE_BACKEND_DESCRIPTOR, raw)?.len());
        Ok(others)
    }

    fn set_as<V>(self, name: Attribute, kind: AttributeType, values: &[V]) -> Result<Self> {
        let (count, values) = (values.len() as i64, values.as_ptr().cast());
        // SAFETY: there are `count` values of that kind, which cuDNN copies.
        unsafe { api::cudnnBackendSetAttribute(self.raw(), name, kind, count, values) }
            .map(|()| self)
    }

    fn get_as<V>(
        &self,
        name: Attribute,
        kind: AttributeType,
        mut values: Vec<V>,
    ) -> Result<Vec<V>> {
        let (capacity, first, mut count) = (values.len() as i64, values.as_mut_ptr().cast(), 0);
        // SAFETY: there is room for `capacity` values of that kind, and any bits are valid for those that we ask for.
        unsafe {
            api::cudnnBackendGetAttribute(self.raw(), name, kind, capacity, &mut count, first)
        }?;
        values.truncate(count as usize);
        Ok(values)
    }
}
