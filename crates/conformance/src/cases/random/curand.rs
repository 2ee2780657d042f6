//! cuRAND's engines. The host may lack the library, so only `tests/real_toolkits.rs` runs these there.

use anyhow::{Result, ensure};
use cupola_core::{Array, ErrorKind, Float, Stream, bf16};
use cupola_rand::{Curand, Engine, Sobol};

use super::{nearest, statistics::*};
use crate::{Case, cases::support::*};

/// MT19937's usual seed, for which its first word is published.
const SEED: u64 = 5489;

pub(super) fn cases() -> Vec<Case> {
    // The words are what cuRAND's host generators give when they are called from C.
    let cases = [
        case("rand.curand.xorwow", |t| engine(t, Engine::Xorwow, [898_980_704, 1_184_306_254]))
            .quick(),
        case("rand.curand.mrg32k3a", |t| {
            engine(t, Engine::Mrg32k3a, [3_534_246_323, 3_913_194_291])
        }),
        case("rand.curand.mtgp32", |t| engine(t, Engine::Mtgp32, [2_415_117_178, 3_781_020_357])),
        case("rand.curand.mt19937", |t| engine(t, Engine::Mt19937, [3_499_211_612, 2_464_257_528])),
        case("rand.curand.philox", |t| engine(t, Engine::Philox, [3_810_316_715, 1_765_564_891])),
        case("rand.curand.sobol", sobol).quick(),
        case("rand.curand.scrambled_sobol", scrambled_sobol),
    ];
    cases.map(Case::gpu_only).into()
}

fn engine(t: &Trial, engine: Engine, first_words: [u32; 2]) -> Result<()> {
    // The twin draws what cuRAND takes as it is, and outlives the stream that it was made on.
    let (mut rng, mut twin) =
        (Curand::new(t, engine, SEED)?, Curand::new(&t.device().stream()?, engine, SEED)?);
    let mut words = Placed::output(t, &[3, 5], Place::Skewed)?;
    rng.words_into(t, words.view_mut()?)?;
    let expected = twin.words(t, [3, 5])?.to_vec(t)?;
    same(&expected[..2], &first_words)?;
    words.check(t, &Model::of(expected, &[3, 5]).bitwise())?;

    views::<f32>(t, &mut rng, &mut twin)?;
    views::<f64>(t, &mut rng, &mut twin)?;
    views::<bf16>(t, &mut rng, &mut twin)?;
    fit::<f32>(t, &mut rng)?;
    fit::<f64>(t, &mut rng)?;

    let recorded = Stream::record(t, |stream| rng.words(stream, [2]));
    refused(recorded, ErrorKind::Unsupported, &["words", "cannot be recorded"])
}

fn views<T: Float>(t: &Trial, rng: &mut Curand, twin: &mut Curand) -> Result<()> {
    let (one, two) = (T::ONE, nearest(2.0));
    for (len, place) in [
        (0usize, Place::Offset),
        (1, Place::Offset),
        (3, Place::Packed),
        (15, Place::Offset),
        (16, Place::Offset),
        (16, Place::Stepped),
    ] {
        let mut output = Placed::<T>::output(t, &[len], place)?;
        rng.normal_into(t, one, two, output.view_mut()?)?;
        let expected = Model::download(t, &*twin.normal(t, one, two, [len.next_multiple_of(2)])?)?;
        t.record(
            &format!("{len} normal {}, {place:?}", T::DTYPE),
            output.check(t, &expected.bitwise()[..len]),
        );

        rng.uniform_into(t, one..two, output.view_mut()?)?;
        let expected = Model::download(t, &*twin.uniform(t, one..two, [len])?)?;
        t.record(
            &format!("{len} uniform {}, {place:?}", T::DTYPE),
            output.check(t, &expected.bitwise()),
        );
    }
    // Half of these would round to the end.
    let next = nearest(1.0 + ulp(T::DTYPE, 1.0));
    t.holds("a range of one number", &*rng.uniform(t, one..next, [99])?, &[99], &[one; 99]);
    Ok(twin.uniform(t, one..next, [99]).map(drop)?)
}

fn fit<T: Float>(t: &Trial, rng: &mut Curand) -> Result<()> {
    let (shape, [a, b]) = ([sample_len(t) + 1], [0.5, 2.0].map(nearest::<T>));
    let x = sample(t, rng.uniform(t, a..b, shape))?;
    t.record("uniform", fits(&x, |off| move |x| (x - 0.5) / (1.5 * off)));
    let x = sample(t, rng.normal(t, a, b, shape))?;
    t.record("normal", fits(&x, |off| move |x| normal_cdf((x - 0.5) / (2.0 * off))));
    let x = sample(t, rng.log_normal(t, b, a, shape))?;
    t.record("log-normal", fits(&x, |off| move |x| normal_cdf((x.ln() - 2.0) / (0.5 * off))));
    Ok(())
}

fn sobol(t: &Trial) -> Result<()> {
    // In eighths, from Joe and Kuo's direction numbers, as SciPy has them too.
    const POINTS: [[u8; 3]; 8] =
        [[0, 0, 0], [4, 4, 4], [6, 2, 2], [2, 6, 6], [3, 3, 5], [7, 7, 1], [5, 1, 7], [1, 5, 3]];
    let near = |points: &[[u8; 3]], distance| {
        Vec::from_iter(
            points.as_flattened().iter().map(|&x| Expect::Near(Value::Int(x.into()), distance)),
        )
    };
    let mut sobol = Sobol::new(t, 3)?;
    t.meets(
        "the first points",
        &*sobol.uniform(t, 0f32..8.0, 3)?,
        &[3, 3],
        &near(&POINTS[..3], 1e-8),
    );
    for place in [Place::Transposed, Place::Offset] {
        let mut rest = Placed::output(t, &[5, 3], place)?;
        sobol.uniform_into(t, 0f64..8.0, rest.view_mut()?)?;
        t.record(&format!("the next, {place:?}"), rest.check(t, &near(&POINTS[3..], 1e-14)));
        sobol.seek(t, 3)?;
    }
    sobol.seek(t, 2)?;
    let quartiles = [1.0, -1.0, -1.0]
        .map(|sign| Expect::Near(Value::Real(1.0 + sign * 1.348_979_500_392_163), 1e-12));
    t.meets("quantiles", &*sobol.normal(t, 1f64, 2.0, 1)?, &[1, 3], &quartiles);
    t.holds("no points", &*sobol.uniform(t, 0f32..1.0, 0)?, &[0, 3], &[]);

    let wrong = sobol.uniform_into(t, 0f32..1.0, &mut Array::zeros(t, [3, 2])?);
    refused(wrong, ErrorKind::Shape, &["[points, 3]", "[3, 2]"])?;
    refused(sobol.seek(t, u64::MAX), ErrorKind::TooLarge, &["seek", "2^63"])
}

/// Scrambling moves the points, and still leaves one in each of as many equal parts of an axis.
fn scrambled_sobol(t: &Trial) -> Result<()> {
    const COUNT: usize = 256;
    const DIMENSIONS: usize = 100;
    let points =
        Sobol::scrambled(t, DIMENSIONS)?.uniform(t, 0.0..COUNT as f64, COUNT)?.to_vec(t)?;
    ensure!(points[..DIMENSIONS].iter().any(|&x| x > 1.0), "the first point is not scrambled");
    for axis in 0..DIMENSIONS {
        let mut parts =
            Vec::from_iter(points.iter().skip(axis).step_by(DIMENSIONS).map(|&x| x as usize));
        parts.sort_unstable();
        t.record(&format!("axis {axis}"), same(&parts, &Vec::from_iter(0..COUNT)));
    }
    let mut sobol = Sobol::scrambled(t, 1)?;
    sobol.seek(t, (1 << 32) - 2)?;
    sobol.uniform(t, 0.0..1.0, 2)?;
    refused(sobol.uniform(t, 0.0..1.0, 1), ErrorKind::TooLarge, &["4294967297", "2^32"])
}
