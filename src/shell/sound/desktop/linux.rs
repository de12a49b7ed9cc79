//! Linux's sound device. ALSA is looked for as the program runs, the way miniquad
//! looks for OpenGL, so the program builds and plays without it.

#![allow(unsafe_code, reason = "calling C cannot be done without it")]

use super::Shared;
use libloading::Library;
use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::time::Duration;
use std::{ptr, thread};

const RATE: u32 = 44_100;
/// The moments that are mixed at a time: about six milliseconds.
const BLOCK: usize = 256;
/// How far ahead of the loudspeaker the mixing runs, in microseconds.
const LATENCY: c_uint = 40_000;

// ALSA's own constants, and the functions that are used, from `pcm.h`.
const PLAYBACK: c_int = 0;
const SIXTEEN_BITS: c_int = 2;
const INTERLEAVED: c_int = 3;
type Pcm = *mut c_void;
type Open =
    unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int;
type Set = unsafe extern "C" fn(
    Pcm,
    c_int,
    c_int,
    c_uint,
    c_uint,
    c_int,
    c_uint,
) -> c_int;
type Write = unsafe extern "C" fn(Pcm, *const c_void, c_ulong) -> c_long;
type Recover = unsafe extern "C" fn(Pcm, c_int, c_int) -> c_int;
type Hush = unsafe extern "C" fn(extern "C" fn()) -> *mut c_void;

/// The thread that feeds it. That ends with the program, or with the device.
pub type Device = thread::JoinHandle<Option<()>>;

pub fn open(mixer: Shared) -> Option<Device> {
    // SAFETY: the types above are those of ALSA's header.
    thread::Builder::new().spawn(move || unsafe { feed(&mixer) }).ok()
}

/// Without this, ALSA prints a page of complaints where there is no device.
extern "C" fn say_nothing() {}

unsafe fn feed(mixer: &Shared) -> Option<()> {
    // SAFETY: `pcm` is used only once it is open, and by this thread alone. Each
    // write gives the length of its own bytes. ALSA is never unloaded, since its
    // plugins may have threads of their own.
    unsafe {
        let alsa = Box::leak(Box::new(Library::new("libasound.so.2").ok()?));
        let open = alsa.get::<Open>("snd_pcm_open").ok()?;
        let set = alsa.get::<Set>("snd_pcm_set_params").ok()?;
        let write = alsa.get::<Write>("snd_pcm_writei").ok()?;
        let recover = alsa.get::<Recover>("snd_pcm_recover").ok()?;
        alsa.get::<Hush>("snd_lib_error_set_local").ok()?(say_nothing);

        let mut pcm = ptr::null_mut();
        if open(&mut pcm, c"default".as_ptr(), PLAYBACK, 0) < 0
            || set(pcm, SIXTEEN_BITS, INTERLEAVED, 2, RATE, 1, LATENCY) < 0
        {
            return None;
        }
        loop {
            let block = next_block(mixer);
            let written = write(pcm, block.as_ptr().cast(), BLOCK as c_ulong);
            if written < 0 && recover(pcm, written as c_int, 1) < 0 {
                return None;
            }
            // A real device makes the write wait. A dummy one would not.
            thread::sleep(Duration::from_millis(1));
        }
    }
}

fn next_block(mixer: &Shared) -> [[i16; 2]; BLOCK] {
    let mut pairs = [[0.0; 2]; BLOCK];
    mixer.lock().fill(&mut pairs, RATE);
    let whole = |level: f32| ((level * f32::from(i16::MAX)) as i16).to_le();
    pairs.map(|pair| pair.map(whole))
}
