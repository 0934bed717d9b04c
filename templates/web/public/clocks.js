// Countdowns. The server says how many seconds are left; the device only measures the time since it was told.

const LATE_RING_SECONDS = 4;
const rung = new Set();
let clocks = {};
let toldAt = 0;
let audio;

export function setClocks(told) {
  clocks = told;
  toldAt = performance.now();
  tick();
}

function tick() {
  let due = false;
  for (const holder of document.querySelectorAll("[data-clock]")) {
    const clock = clocks[holder.dataset.clock];
    if (!clock) continue;
    const left = clock.left - (clock.run ? (performance.now() - toldAt) / 1000 : 0);
    const whole = Math.max(Math.ceil(left), 0);
    const text = `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
    for (const face of holder.querySelectorAll("[role=timer]")) {
      if (face.textContent !== text) face.textContent = text;
    }
    for (const bar of holder.querySelectorAll("progress")) bar.value = Math.max(left, 0) / clock.total;
    holder.toggleAttribute("data-over", left <= 0);
    holder.toggleAttribute("data-ending", left > 0 && left <= 30);
    for (const button of holder.querySelectorAll("[data-confirm-early]")) {
      if (left > 0 && (clock.run || left < clock.total)) button.dataset.confirm = button.dataset.confirmEarly;
      else delete button.dataset.confirm;
    }
    if (left <= 0 && left > -LATE_RING_SECONDS && !rung.has(clock.run)) {
      rung.add(clock.run);
      due = true;
    }
  }
  if (due) ring(3);
}

// The partials of a small hand bell: pitch, loudness, seconds.
const PARTIALS = [[880, 0.45, 2.6], [1764, 0.22, 1.8], [2429, 0.14, 1.1], [3520, 0.08, 0.6]];

export function ring(strokes) {
  if (!audio) return;
  navigator.vibrate?.([300, 150, 300]);
  for (let stroke = 0; stroke < strokes; stroke++) {
    const start = audio.currentTime + stroke * 0.7;
    for (const [frequency, loudness, seconds] of PARTIALS) {
      const tone = new OscillatorNode(audio, { frequency });
      const volume = new GainNode(audio, { gain: 0 });
      volume.gain.setValueAtTime(loudness, start);
      volume.gain.exponentialRampToValueAtTime(0.001, start + seconds);
      tone.connect(volume).connect(audio.destination);
      tone.start(start);
      tone.stop(start + seconds);
    }
  }
}

// A browser stays mute until someone has touched the page.
function allowSound() {
  // Otherwise an iPhone's silent switch mutes the bell.
  if (navigator.audioSession) navigator.audioSession.type = "playback";
  audio ??= new AudioContext();
  audio.resume();
  document.body.classList.add("has-sound");
}

export function startClocks() {
  for (const gesture of ["click", "keydown"]) addEventListener(gesture, allowSound, true);
  setInterval(tick, 100);
}
