//! Opening the sound card, and decoding sounds for it.

use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::data_source::sources::decoder::{Decoder, DecoderBuilder, Owned};
use maudio::engine::Engine;
use maudio::engine::engine_builder::EngineBuilder;

use crate::content::{Fault, Files};

/// The library's own order, less the stand-in that plays to nobody.
const BACKENDS: [Backend; 10] = [
    Backend::Wasapi,
    Backend::DSound,
    Backend::WinMm,
    Backend::CoreAudio,
    Backend::Sndio,
    Backend::Audio4,
    Backend::Oss,
    Backend::PulseAudio,
    Backend::Alsa,
    Backend::Jack,
];

/// The sound card, if there is one.
pub fn open() -> Option<Engine> {
    // ALSA and JACK print a page about each device that they do not find.
    #[cfg(target_os = "linux")]
    let _quiet = gag::Gag::stderr();
    BACKENDS.into_iter().find_map(|backend| {
        let context = ContextBuilder::new().preferred_backends([backend]).build();
        EngineBuilder::new().context(&context.ok()?).build().ok()
    })
}

/// It decodes from memory: given a reader, the library parses an Ogg's tags afresh for every
/// 4 KiB of them, which for cover art takes minutes.
pub fn decode(files: &Files, path: &str) -> Result<Decoder<f32, Owned>, Fault> {
    let decoder = DecoderBuilder::new_f32().copy_memory(files.sound(path)?);
    let cause = "the sound is damaged, or of a kind that cannot be played";
    decoder.map_err(|_| files.fault(path, cause))
}

#[cfg(test)]
mod tests {
    use maudio::data_source::sources::decoder::DecoderOps;

    use super::*;

    fn samples(bytes: &[u8]) -> Vec<f32> {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("sound"), bytes).unwrap();
        let mut decoder = decode(&Files::folder(folder.path()).unwrap(), "sound").unwrap();
        decoder.read_pcm_frames(4000).unwrap().as_ref().to_vec()
    }

    #[test]
    fn a_wav_file_decodes() {
        let mut wav = b"RIFF\x2c\0\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0".to_vec();
        wav.extend(b"\x40\x1f\0\0\x80\x3e\0\0\x02\0\x10\0data\x08\0\0\0\0\0\0\x10\0\0\0\xf0");

        assert_eq!(samples(&wav), [0.0, 0.125, 0.0, -0.125]);
    }

    #[test]
    fn cover_art_leaves_an_ogg_as_it_sounds() {
        let plain = Files::demo().bytes("assets/sounds/step.ogg").unwrap();
        let mut tags = b"\x03vorbis\0\0\0\0\x01\0\0\0".to_vec();
        let art = [&b"METADATA_BLOCK_PICTURE="[..], &vec![b'A'; 8 << 20]].concat();
        tags.extend([&(art.len() as u32).to_le_bytes()[..], &art, &[1]].concat());
        let mut reader = ogg::PacketReader::new(std::io::Cursor::new(&plain));
        let mut writer = ogg::PacketWriter::new(Vec::new());
        while let Some(packet) = reader.read_packet().unwrap() {
            let end = match (packet.last_in_stream(), packet.last_in_page()) {
                (true, _) => ogg::PacketWriteEndInfo::EndStream,
                (_, true) => ogg::PacketWriteEndInfo::EndPage,
                _ => ogg::PacketWriteEndInfo::NormalPacket,
            };
            let (at, is_tags) = (packet.absgp_page(), packet.data.starts_with(b"\x03vorbis"));
            let data = if is_tags { tags.clone() } else { packet.data };
            writer.write_packet(data, 1, end, at).unwrap();
        }
        let covered = writer.into_inner();

        assert!(covered.len() > art.len());
        assert_eq!(samples(&covered), samples(&plain));
    }

    #[test]
    fn every_sound_of_the_demo_decodes() {
        let demo = Files::demo();
        let paths = demo.list("assets/sounds");
        assert!(!paths.is_empty());
        for path in paths {
            assert!(decode(&demo, &path).is_ok(), "{path}");
        }
    }
}
