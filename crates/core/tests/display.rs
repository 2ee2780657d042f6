//! Printing arrays.

use cupola_core::{Array, Complex32, Device, Element, f16, s};

fn array<T: Element>(elements: &[T], shape: &[usize]) -> Array<T> {
    Array::from_slice(&Device::host().stream().unwrap(), elements, shape).unwrap()
}

fn counting(shape: &[usize]) -> Array<u32> {
    array(&(0..shape.iter().product::<usize>() as u32).collect::<Vec<_>>(), shape)
}

#[test]
fn axes_nest_and_columns_line_up() {
    assert_eq!(array(&[7], &[]).to_string(), "7");
    assert_eq!(array(&[7], &[1, 1]).to_string(), "[[7]]");
    assert_eq!(counting(&[2, 0]).to_string(), "[]");
    let expected = "[[[ 0,  1,  2],\n  [ 3,  4,  5]],\n\n [[ 6,  7,  8],\n  [ 9, 10, 11]]]";
    assert_eq!(counting(&[2, 2, 3]).to_string(), expected);
}

#[test]
fn each_kind_of_element_prints_as_itself() {
    assert_eq!(array(&[true, false], &[2]).to_string(), "[ true, false]");
    assert_eq!(array(&[1.0, -0.0, 1e30, f32::NAN], &[4]).to_string(), "[ 1.0, -0.0, 1e30,  NaN]");
    assert_eq!(array(&[f16::ONE], &[1]).to_string(), "[1.0]");
    assert_eq!(array(&[Complex32::new(1.0, -2.5)], &[1]).to_string(), "[1-2.5i]");
}

#[test]
fn precision_applies_only_to_fractions() {
    assert_eq!(format!("{:.2}", array(&[0.126, 10.0], &[2])), "[ 0.13, 10.00]");
    assert_eq!(format!("{:.2}", array(&[Complex32::I], &[])), "0.00+1.00i");
    assert_eq!(format!("{:.2}", array(&[false], &[1])), "[false]");
    assert_eq!(format!("{:.2}", array(&[1234], &[1])), "[1234]");
}

#[test]
fn past_a_thousand_elements_long_axes_show_their_ends() {
    assert_eq!(counting(&[1000]).to_string().split(',').count(), 1000);
    let long = counting(&[1001]);
    assert_eq!(
        long.slice(s![..;-1]).unwrap().to_string(),
        "[1000,  999,  998, ...,    2,    1,    0]"
    );
    let rows = [
        "[[   0, 1001]",
        " [   1, 1002]",
        " [   2, 1003]",
        " ...",
        " [ 998, 1999]",
        " [ 999, 2000]",
        " [1000, 2001]]",
    ];
    assert_eq!(counting(&[2, 1001]).t().to_string(), rows.join(",\n"));
}

#[test]
fn only_the_elements_that_are_shown_are_read() {
    assert_eq!(
        array(&[1], &[]).broadcast_to([1 << 50]).unwrap().to_string(),
        "[1, 1, 1, ..., 1, 1, 1]"
    );
}

#[test]
fn debug_describes_the_layout() {
    let a = counting(&[2, 3]);
    assert_eq!(format!("{a:?}"), "Array<u32>([2, 3] on host)");
    assert_eq!(format!("{:?}", a.t()), "Array<u32>([3, 2] with strides [1, 3] on host)");
}
