/** An init script, which keeps the pitch and loudness of every tone in `window.tones`. */
export function recordTones() {
  window.tones = [];
  const original = Object.getOwnPropertyDescriptor(AudioParam.prototype, 'setValueAtTime').value;
  AudioParam.prototype.setValueAtTime = function (value, time) {
    window.tones.push(value);
    return original.call(this, value, time);
  };
}

/** What the page has played since it was last asked. */
export const heard = (page) => page.evaluate(() => window.tones.splice(0).join());
