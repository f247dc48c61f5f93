// Calls the phone's owner. A browser allows sound and shaking only once the page has been touched.

/** @type {AudioContext | undefined} */
let audio;
let touched = false;
let resting = 0;

/** Safari may leave a context "interrupted" for good after a lock, so that one is replaced. */
function context() {
    if (audio && !["running", "suspended"].includes(audio.state)) {
        audio.close().catch(() => undefined);
        audio = undefined;
    }
    audio = audio || new AudioContext();
    return audio;
}

/** To be called on a touch. */
export function allowRinging() {
    touched = true;
    const { audioSession } = /** @type {{audioSession?: {type: string}}} */ (navigator);
    if (audioSession) {
        audioSession.type = "playback"; // or Safari's silent switch mutes the chime
    }
    const before = audio;
    if (context() !== before) {
        play(context(), []);
    }
}

/**
 * Even silence costs battery.
 * @param {AudioContext} sound
 * @param {number} seconds
 */
function rest(sound, seconds) {
    clearTimeout(resting);
    resting = setTimeout(() => sound.suspend(), seconds * 1000);
}

/**
 * @param {AudioContext} sound
 * @param {number[]} pitches in hertz
 */
async function play(sound, pitches) {
    const gap = 0.14;
    const length = 0.7;
    await sound.resume();
    pitches.forEach((pitch, index) => {
        const start = sound.currentTime + index * gap;
        const note = new OscillatorNode(sound, { frequency: pitch, type: "triangle" });
        const volume = new GainNode(sound, { gain: 0 });
        volume.gain.setValueAtTime(0.25, start);
        volume.gain.exponentialRampToValueAtTime(0.001, start + length);
        note.connect(volume).connect(sound.destination);
        note.start(start);
        note.stop(start + length);
    });
    rest(sound, pitches.length * gap + length);
}

export function ring() {
    if (!touched) {
        return;
    }
    if ("vibrate" in navigator) {
        navigator.vibrate([120, 70, 120]);
    }
    play(context(), [784, 1175]);
}
