// Plays a program's sounds. The other half is src/shell/sound/browser.rs.

"use strict";

window.playerSounds = () => {
  /** Beyond this many sounds at once, the oldest gives way. */
  const MOST_VOICES = 32;
  /** A loop takes about so many seconds over a change. At once, it would click. */
  const EASING = 0.015;
  /** How long a sound may wait for the browser to allow it, in milliseconds. */
  const PATIENCE = 250;

  /** Starting it takes time, so it waits for a press or a sound. @type {GainNode | undefined} */
  let master;
  let volume = 1;
  /** @type {AudioBuffer[]} */
  const sounds = [];
  /** @type {Set<AudioBufferSourceNode>} */
  const passing = new Set();
  /** @type {Map<number, ReturnType<typeof start>>} */
  const loops = new Map();
  let isPaused = false;

  function output() {
    if (master) return master;
    const context = new AudioContext();
    master = new GainNode(context, { gain: volume });
    master.connect(context.destination);
    return master;
  }

  const device = () => /** @type {AudioContext} */ (output().context);
  const follow = () => (isPaused || document.hidden ? device().suspend() : device().resume());
  // A browser allows sound only once the player has pressed something.
  for (const event of ["keydown", "pointerup", "touchend", "visibilitychange", "gamepadconnected"]) {
    addEventListener(event, follow, true);
  }

  /** @param {number} place @param {SoundMix} mix */
  function start(place, { volume, pan, pitch }) {
    const context = device();
    const source = new AudioBufferSourceNode(context, { buffer: sounds[place], playbackRate: pitch });
    const gain = new GainNode(context, { gain: volume });
    const panner = new StereoPannerNode(context, { pan });
    source.connect(gain).connect(panner).connect(output());
    source.start();
    return { source, gain, panner };
  }

  /** @param {AudioParam} value @param {number} wanted */
  const ease = (value, wanted) => value.setTargetAtTime(wanted, device().currentTime, EASING);

  return {
    load(place, rate, pairs) {
      const sound = new AudioBuffer({ numberOfChannels: 2, length: pairs.length / 2, sampleRate: rate });
      const sides = [sound.getChannelData(0), sound.getChannelData(1)];
      for (let at = 0; at < pairs.length; at++) sides[at % 2][at >> 1] = pairs[at];
      sounds[place] = sound;
    },

    play(place, mix) {
      const [oldest] = passing;
      if (passing.size >= MOST_VOICES && passing.delete(oldest)) oldest.stop();
      const { source } = start(place, mix);
      passing.add(source);
      source.onended = () => passing.delete(source);
      if (device().state === "running") return;
      // Or else all that came before the first press would be heard at once.
      setTimeout(() => device().state === "running" || source.stop(), PATIENCE);
    },

    loop(place, mix) {
      const voice = loops.get(place) ?? start(place, mix);
      loops.set(place, voice);
      voice.source.loop = true;
      voice.source.playbackRate.value = mix.pitch;
      ease(voice.gain.gain, mix.volume);
      ease(voice.panner.pan, mix.pan);
    },

    stop(place) {
      const voice = loops.get(place);
      if (!voice) return;
      loops.delete(place);
      ease(voice.gain.gain, 0);
      voice.source.stop(device().currentTime + 7 * EASING);
    },

    setVolume(wanted) {
      volume = wanted;
      if (master) ease(master.gain, volume);
    },

    pause(wanted) {
      isPaused = wanted;
      if (master) void follow();
    },
  };
};
