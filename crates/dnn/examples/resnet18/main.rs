//! Classifies a picture with ResNet-18, and times a recording of the network.

mod network;

use std::{
    fs,
    path::{Path, PathBuf},
    time::Instant,
};

use anyhow::{Context, Result};
use clap::Parser;
use cupola_dnn::*;
use image::{DynamicImage, ImageDecoder, ImageReader, imageops::FilterType};
use network::Network;

const SIDE: u32 = 224;
/// The network was trained on the middle 95% of each picture.
const SIDE_BEFORE_CROPPING: u32 = 235;

/// Prints the five likeliest ImageNet classes of a picture.
#[derive(Parser)]
struct Arguments {
    /// model.safetensors of timm/resnet18.a1_in1k, from Hugging Face
    weights: PathBuf,
    /// A JPEG or PNG. One of 224 × 224 pixels is taken as it is
    picture: PathBuf,
    /// Compute in f16
    #[arg(long)]
    half: bool,
    /// Save the 1,000 logits to this .npy file
    #[arg(long)]
    logits: Option<PathBuf>,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    if arguments.half { classify::<f16>(&arguments) } else { classify::<f32>(&arguments) }
}

fn classify<T: DnnFloat>(
    Arguments { weights, picture, logits: saved, .. }: &Arguments,
) -> Result<()> {
    let stream = &Device::best()?.stream()?;
    let reading = |path: &Path| format!("reading {}", path.display());
    let image = prepared::<T>(stream, picture).with_context(|| reading(picture))?;
    let network =
        fs::read(weights).map_err(Into::into).and_then(|bytes| Network::load(stream, &bytes));
    let network = network.with_context(|| reading(weights))?;

    let (mut graph, logits) = stream.record(|stream| network.logits(stream, &image))?;
    let mut replay = || graph.replay(stream).and_then(|()| stream.synchronize());
    replay()?;
    let start = Instant::now();
    replay()?;
    println!("{} on {}: {:.2?}", T::DTYPE, stream.device().name(), start.elapsed());

    let logits = logits.expr().cast::<f32>().eval(stream)?;
    let mut ranked: Vec<_> =
        softmax(stream, &logits, 1)?.to_vec(stream)?.into_iter().zip(0..).collect();
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
    for (probability, class) in ranked.iter().take(5) {
        println!("class {class:3}  {:5.1}%", 100.0 * probability);
    }
    Ok(saved.iter().try_for_each(|path| logits.save_npy(stream, path))?)
}

/// `[1, 3, 224, 224]`, with ImageNet's mean and deviation taken out. It lies as pictures do, channels-last.
fn prepared<T: DnnFloat>(stream: &Stream, path: &Path) -> Result<Array<T>> {
    let mut decoder = ImageReader::open(path)?.with_guessed_format()?.into_decoder()?;
    let orientation = decoder.orientation()?;
    let mut picture = DynamicImage::from_decoder(decoder)?;
    picture.apply_orientation(orientation);
    if (picture.width(), picture.height()) != (SIDE, SIDE) {
        let margin = (SIDE_BEFORE_CROPPING - SIDE).div_ceil(2);
        let square = picture.resize_to_fill(
            SIDE_BEFORE_CROPPING,
            SIDE_BEFORE_CROPPING,
            FilterType::CatmullRom,
        );
        picture = square.crop_imm(margin, margin, SIDE, SIDE);
    }
    let pixels =
        Array::from_slice(stream, &picture.into_rgb8(), [1, SIDE as usize, SIDE as usize, 3])?;
    let mean = Array::from_slice(stream, &[0.485, 0.456, 0.406], [3])?;
    let deviation = Array::from_slice(stream, &[0.229, 0.224, 0.225], [3])?;
    let standardized = (pixels.expr().cast::<f32>() / 255.0 - &mean) / &deviation;
    Ok(standardized.cast().eval(stream)?.into_permute([0, 3, 1, 2])?)
}
