/** The sounds of a game, synthesised as the window's are. */

export const SAMPLES_PER_SECOND = 22050;

/** Each makes its sound, as samples from -1 to 1. */
export const EFFECTS = {
    count: () => sweep(440, 440, 0.18, 0.3, 0),
    go: () => sweep(880, 880, 0.5, 0.3, 0),
    turn: () => sweep(260, 170, 0.06, 0.2, 0.1),
    wallOn: () => sweep(200, 620, 0.14, 0.2, 0),
    wallOff: () => sweep(620, 200, 0.14, 0.2, 0),
    derez: () => sweep(320, 35, 0.7, 0.5, 0.6),
    call: () => tune(659, 880, 659, 880),
    victory: () => tune(440, 554, 659, 880, 1109),
    gameOver: () => tune(440, 392, 330),
};

/** @typedef {keyof typeof EFFECTS} Effect */

/**
 * A buzzing tone that glides between two pitches and dies away, mixed with a share of noise.
 * @param {number} fromHertz
 * @param {number} toHertz
 * @param {number} seconds
 * @param {number} volume
 * @param {number} noise
 */
function sweep(fromHertz, toHertz, seconds, volume, noise) {
    const samples = new Float32Array(Math.floor(seconds * SAMPLES_PER_SECOND));
    let phase = 0;
    let grit = 0;
    for (let i = 0; i < samples.length; i++) {
        const done = i / samples.length;
        phase += (2 * Math.PI * fromHertz * (toHertz / fromHertz) ** done) / SAMPLES_PER_SECOND;
        grit = i % (2 + Math.floor(done * 20)) === 0 ? 2 * Math.random() - 1 : grit;
        const tone = (Math.sin(phase) + Math.sin(2 * phase) / 3 + Math.sin(3 * phase) / 4) / 1.4;
        // A sound that started at full strength would click.
        const envelope = Math.min(1, i / 80) * (1 - done) ** 2;
        samples[i] = volume * envelope * ((1 - noise) * tone + noise * grit);
    }
    return samples;
}

/**
 * Overlapping notes, after a rest that lets the last derez be heard.
 * @param {...number} pitches in hertz
 */
function tune(...pitches) {
    const beat = Math.floor(SAMPLES_PER_SECOND / 8);
    const samples = new Float32Array((pitches.length + 8) * beat);
    pitches.forEach((hertz, note) => {
        sweep(hertz, hertz, 0.6, 0.22, 0).forEach((sample, i) => (samples[(3 + note) * beat + i] += sample));
    });
    return samples;
}
