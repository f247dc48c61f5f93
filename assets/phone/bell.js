// Calls the phone's owner. A browser allows sound and shaking only once the page has been touched.

/** @type {AudioContext | undefined} */
let audio;
let touched = false;

/** To be called on a touch. */
export function allowRinging() {
    touched = true;
    if (!audio && "AudioContext" in window) {
        audio = new AudioContext();
        play(audio, []);
    }
}

/**
 * @param {AudioContext} context
 * @param {number[]} pitches in hertz
 */
async function play(context, pitches) {
    const gap = 0.14;
    const length = 0.7;
    await context.resume();
    pitches.forEach((pitch, index) => {
        const start = context.currentTime + index * gap;
        const note = new OscillatorNode(context, { frequency: pitch, type: "triangle" });
        const volume = new GainNode(context, { gain: 0 });
        volume.gain.setValueAtTime(0.25, start);
        volume.gain.exponentialRampToValueAtTime(0.001, start + length);
        note.connect(volume).connect(context.destination);
        note.start(start);
        note.stop(start + length);
    });
    // Even silence costs battery.
    setTimeout(() => context.suspend(), (pitches.length * gap + length) * 1000);
}

export function ring() {
    if (touched && "vibrate" in navigator) {
        navigator.vibrate([120, 70, 120]);
    }
    if (audio) {
        play(audio, [784, 1175]);
    }
}
