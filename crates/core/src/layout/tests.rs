use std::collections::HashSet;

use fastrand::Rng;

use super::*;
use crate::{ErrorKind, s};

/// The buffer positions of a layout's elements, in row-major order.
fn positions(layout: &Layout) -> Vec<isize> {
    layout.axes().fold(vec![layout.offset as isize], |starts, (len, stride)| {
        starts.iter().flat_map(|start| (0..len as isize).map(move |i| start + i * stride)).collect()
    })
}

fn random_view(rng: &mut Rng, layout: &Layout) -> Layout {
    let mut order: Vec<usize> = (0..layout.shape.len()).collect();
    rng.shuffle(&mut order);
    let slices: Vec<Slice> = (0..order.len())
        .map(|_| {
            let mut bound = || (rng.u8(..3) == 0).then(|| rng.isize(-8..8));
            let (start, end) = (bound(), bound());
            Slice::Range { start, end, step: rng.choice([1, 1, 1, 2, -1, -3, isize::MIN]).unwrap() }
        })
        .collect();
    layout.permuted(&order).unwrap().sliced(&slices).unwrap()
}

#[test]
fn slices_mean_what_they_mean_in_python() {
    let line = Layout::contiguous(&[6]).unwrap();
    let taken = |slices: [Slice; 1]| positions(&line.sliced(&slices).unwrap());
    assert_eq!(taken(s![1..-1;2]), [1, 3]);
    assert_eq!(taken(s![..;-1]), [5, 4, 3, 2, 1, 0]);
    assert_eq!(taken(s![5..1;-2]), [5, 3]);
    assert_eq!(taken(s![-2..;-3]), [4, 1]);
    assert_eq!(taken(s![-100..100;4]), [0, 4]);
    assert_eq!(taken(s![4..usize::MAX]), [4, 5]);
    assert_eq!(taken(s![4..2]), [0; 0]);
    assert_eq!(taken(s![-1]), [5]);
    let cube = Layout::contiguous(&[2, 2, 2]).unwrap();
    assert_eq!(positions(&cube.sliced(&s![Slice::Ellipsis, 1]).unwrap()), [1, 3, 5, 7]);
    assert_eq!(positions(&cube.sliced(&s![1, Slice::Ellipsis, 0, 1]).unwrap()), [5]);
    assert!(cube.sliced(&[Slice::Ellipsis; 2]).is_err());
    assert_eq!(cube.permuted(&[-1, 0, 1]).unwrap().strides[..], [1, 4, 2]);
    assert_eq!(line.sliced(&s![usize::MAX]).unwrap_err().kind(), ErrorKind::OutOfBounds);
    assert_eq!(line.sliced(&s![..;0]).unwrap_err().kind(), ErrorKind::InvalidArgument);
}

#[test]
fn views_of_views_stay_inside_and_never_repeat_an_element() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..3000 {
        let shape: Vec<usize> = (0..rng.usize(..5)).map(|_| rng.usize(..7)).collect();
        let mut layout = Layout::contiguous(&shape).unwrap();
        for _ in 0..3 {
            let before: HashSet<isize> = positions(&layout).into_iter().collect();
            layout = random_view(&mut rng, &layout);
            let after: HashSet<isize> = positions(&layout).into_iter().collect();
            assert!(after.is_subset(&before) && after.len() == layout.len(), "{layout:?}");
            let range = layout.offset as isize..(layout.offset + layout.len()) as isize;
            assert_eq!(layout.is_contiguous(), positions(&layout).into_iter().eq(range.clone()));
            assert_eq!(layout.is_dense(), after == range.collect(), "{layout:?}");
        }
    }
}

#[test]
fn windows_step_through_an_axis_and_stay_inside_it() {
    let rows = Layout::contiguous(&[2, 6]).unwrap().sliced(&s![.., ..;-1]).unwrap();
    let windows = |axis: i32, len, step| rows.windows(axis.into(), len, step);
    assert_eq!(positions(&windows(-1, 3, 2).unwrap()), [5, 4, 3, 3, 2, 1, 11, 10, 9, 9, 8, 7]);
    assert_eq!(windows(0, 2, usize::MAX).unwrap().shape[..], [1, 6, 2]);
    assert_eq!(windows(0, 3, 1).unwrap_err().kind(), ErrorKind::Shape);
    assert_eq!(windows(1, 2, 0).unwrap_err().kind(), ErrorKind::InvalidArgument);
}

#[test]
fn a_reshape_keeps_the_order_or_is_refused() {
    let mut rng = Rng::with_seed(2);
    let mut strided_successes = 0;
    for _ in 0..5000 {
        let view = random_view(&mut rng, &Layout::contiguous(&[4, 6, 4]).unwrap());
        let first = (1..=view.len()).filter(|len| view.len().is_multiple_of(*len));
        let first = rng.choice(first.collect::<Vec<_>>()).unwrap_or(1);
        if let Ok(reshaped) = view.reshaped(&[first, 1, view.len() / first]) {
            assert_eq!(positions(&reshaped), positions(&view), "{view:?}");
            strided_successes += usize::from(!view.is_contiguous());
        }
    }
    assert!(strided_successes > 100);
}

#[test]
fn sizes_that_overflow_are_refused_even_when_empty() {
    for shape in [&[usize::MAX, 2][..], &[1 << 40, 1 << 40, 0], &[1; MAX_RANK + 1]] {
        assert_eq!(Layout::contiguous(shape).unwrap_err().kind(), ErrorKind::TooLarge);
    }
}

#[test]
fn two_views_overlap_just_if_they_share_an_element() {
    let (mut rng, mut apart) = (Rng::with_seed(2), 0);
    for _ in 0..5000 {
        let shape: Vec<usize> = (0..rng.usize(1..4)).map(|_| rng.usize(1..7)).collect();
        let whole = Layout::contiguous(&shape).unwrap();
        let [a, b] = [(); 2].map(|()| random_view(&mut rng, &whole));
        let shares = positions(&a).iter().any(|position| positions(&b).contains(position));
        let bytes = |layout: &Layout| 4 * layout.span().start as u64..4 * layout.span().end as u64;
        assert_eq!(may_overlap((bytes(&a), &a, 4), (bytes(&b), &b, 4)), shares, "{a:?} {b:?}");
        let interleaves = a.span().start.max(b.span().start) < a.span().end.min(b.span().end);
        apart += usize::from(interleaves && !shares);
    }
    assert!(apart > 50, "{apart}");
}
