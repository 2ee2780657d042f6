//! Printing elements, as NumPy does.

use std::fmt;

use crate::{
    ArrayRef, Element, Result,
    layout::{Dims, Layout, Strides},
};

/// Arrays with more elements show only the ends of their long axes.
const IN_FULL: usize = 1000;
const EDGE: usize = 3;

/// Waits for the array's elements and prints them, with the formatter's precision. If they cannot
/// be read, it prints why.
///
/// ```
/// # use cupola_core::*;
/// # let stream = Device::best()?.stream()?;
/// let a = Array::from_slice(&stream, &[1.0, -2.5, 30.0, 4.0], [2, 2])?;
/// assert_eq!(format!("{a:.1}"), "[[ 1.0, -2.5],\n [30.0,  4.0]]");
/// let long = Array::arange(&stream, 0, 2000, 1)?;
/// assert_eq!(long.to_string(), "[   0,    1,    2, ..., 1997, 1998, 1999]");
/// # Ok::<(), Error>(())
/// ```
impl<T: Element> fmt::Display for ArrayRef<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_empty() {
            return f.write_str("[]");
        }
        let longest = if self.len() > IN_FULL { 2 * EDGE } else { usize::MAX };
        let elements = match self.shown(longest) {
            Ok(elements) => elements,
            Err(error) => return write!(f, "<{self:?}: {error}>"),
        };
        let text = |element: &T| match f.precision() {
            Some(digits) if T::DTYPE.is_float() || T::DTYPE.is_complex() => {
                format!("{element:.digits$}")
            }
            _ if T::DTYPE.is_float() => format!("{element:?}"),
            _ => element.to_string(),
        };
        let cells: Vec<String> = elements.iter().map(text).collect();
        let width = cells.iter().map(String::len).max().unwrap_or(0);
        Grid { shape: self.shape(), longest, width }.write(f, 0, &cells)
    }
}

impl<T: Element> ArrayRef<T> {
    /// Reads only both ends of each axis above `longest`, as two axes of one view.
    fn shown(&self, longest: usize) -> Result<Vec<T>> {
        let (shape, strides): (Dims, Strides) = (self.raw.layout.axes())
            .flat_map(|(len, stride)| match len > longest {
                true => [(2, stride * (len - EDGE) as isize), (EDGE, stride)],
                false => [(1, 0), (len, stride)],
            })
            .filter(|&(len, _)| len > 1)
            .unzip();
        self.view_as(Layout { shape, strides, ..self.raw.layout }).to_vec(&self.device().stream()?)
    }
}

struct Grid<'a> {
    shape: &'a [usize],
    longest: usize,
    width: usize,
}

impl Grid<'_> {
    fn write(&self, f: &mut fmt::Formatter<'_>, axis: usize, cells: &[String]) -> fmt::Result {
        let Some(&len) = self.shape.get(axis) else {
            return write!(f, "{:>1$}", cells[0], self.width);
        };
        let separator = match self.shape.len() - axis - 1 {
            0 => ", ".to_owned(),
            inner_axes => format!(",{}{}", "\n".repeat(inner_axes), " ".repeat(axis + 1)),
        };
        f.write_str("[")?;
        for (position, cells) in cells.chunks(cells.len() / len.min(self.longest)).enumerate() {
            if position > 0 {
                f.write_str(&separator)?;
            }
            if position == EDGE && len > self.longest {
                write!(f, "...{separator}")?;
            }
            self.write(f, axis + 1, cells)?;
        }
        f.write_str("]")
    }
}
