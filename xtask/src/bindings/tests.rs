use super::{
    macros,
    model::Api,
    parse::{Source, api_of},
    text::{camel, snake},
    *,
};

const CORE: &str = "
    /// Elements.
    pub struct Array(Hidden);
    /// Work.
    pub struct Stream(Hidden);
    impl Holds for Array {}
";

fn api(demo: &str) -> Result<Api> {
    let source = |(name, text): (&str, &str)| {
        Ok(Source(name.into(), "Docs.".into(), macros::expand(syn::parse_file(text)?.items)?))
    };
    api_of(&[("core", CORE), ("demo", demo)].into_iter().map(source).collect::<Result<Vec<_>>>()?)
}

#[test]
fn names_follow_fixed_rules() {
    let names = ["DType", "FftPlan", "ComplexF32", "II", "Ilu0", "Mrg32k3a"].map(snake);
    assert_eq!(names, ["dtype", "fft_plan", "complex_f32", "ii", "ilu0", "mrg32k3a"]);
    assert_eq!(["conv_transpose1d", "log1p"].map(camel), ["convTranspose1d", "log1p"]);
}

#[test]
fn one_signature_in_a_family_becomes_both_forms_of_each_member() {
    let demo = "
        macro_rules! family {
            ($($(#[$doc:meta])* $name:ident: $more:expr;)+) => {$(
                $(#[$doc])*
                pub fn $name(stream: &Stream, x: &Array, out: Output) -> Result<Option<Array>> { $more }
            )+};
        }
        family! {
            /// Up.
            rise: [1; 2];
            /// Down.
            fall: 2;
        }";
    let api = api(demo).unwrap();
    let names: Vec<_> = api.0[1].functions.iter().map(|function| function.in_c()).collect();
    assert_eq!(
        names,
        ["rise", "rise_into", "fall", "fall_into"].map(|n| format!("cupola_demo_{n}"))
    );
    let glue = &rust::files(&api)[&format!("{}/demo.rs", rust::C_FOLDER)];
    assert!(glue.contains(r#"claim(&[("x", &x)], &[("out", &out)])"#), "{glue}");
}

#[test]
fn what_cannot_be_exported_is_named() {
    for (demo, expected) in [
        ("pub fn bare() {}", "demo: bare: it has no docs"),
        ("/// Docs.\npub fn narrow(x: u16) {}", "demo: narrow: `u16` is no exported type"),
        (
            "/// Docs.\npub fn pair() -> (i64, i64) {}",
            "demo: pair: `(i64 , i64)` cannot be exported",
        ),
        ("/// Docs.\npub enum Array {}", r#"two exported types are called Some("Array")"#),
    ] {
        assert_eq!(format!("{:#}", api(demo).unwrap_err()), expected);
    }
}

#[test]
fn a_new_variant_or_option_changes_the_fingerprint() {
    let fingerprints = ["A", "A, B"].into_iter().flat_map(|variants| {
        ["", "/// Docs.\npub b: bool"].map(|field| {
            let options =
                format!("/// Docs.\npub struct Options {{ /** Docs. */ pub a: bool, {field} }}");
            java::fingerprint(
                &api(&format!("/// Docs.\npub enum E {{ {variants} }} {options}")).unwrap(),
            )
        })
    });
    assert_eq!(std::collections::BTreeSet::from_iter(fingerprints).len(), 4);
}
