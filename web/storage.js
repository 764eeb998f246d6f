// What outlives the page.
//
// Settings are shared by all tabs. Unsaved work is in the tab's own storage, which outlives a reload
// and a crash. A tab that is left puts a copy in the shared one, for the next tab that opens.

const [SLOT, PLACE, CRASH] = ["slot/", "place", "crash"].map((name) => `snakestep/${name}`);

// Asking for a storage throws where the user has forbidden it, and so does writing to a full one.
function attempt(work) {
  try {
    return work();
  } catch {
    return undefined;
  }
}

const [shared, own] = [attempt(() => localStorage), attempt(() => sessionStorage)];
const slotsOf = (storage) => Object.keys(storage ?? {}).filter((key) => key.startsWith(SLOT)).sort().reverse();

export const getShared = (name) => shared?.getItem(`snakestep/${name}`) ?? undefined;
export const setShared = (name, text) => shared.setItem(`snakestep/${name}`, text);
export const noteLanguage = (code) => void attempt(() => setShared("language", code));

export const newSlot = () => `${SLOT}${Date.now()}-${Math.random()}`;
const hasWork = () => slotsOf(own).length > 0;
export const keepsWork = () => hasWork() && unkept.size === 0;
export const leftSlots = () => slotsOf(hasWork() || isReloaded ? own : shared);
export const getSlot = (slot) => own.getItem(slot) ?? shared.getItem(slot) ?? undefined;

// The slots whose latest text could not be stored.
const unkept = new Set();

export function setSlot(slot, text) {
  if (text === undefined) {
    own?.removeItem(slot);
  } else {
    unkept.add(slot);
    if (!own) throw new Error("storage is turned off in this browser");
    own.setItem(slot, text);
  }
  unkept.delete(slot);
  shared?.removeItem(slot);
}

const takeBack = () => slotsOf(own).forEach((slot) => shared?.removeItem(slot));
const share = (slot) => attempt(() => (shared.setItem(slot, own.getItem(slot)), true));
const handOver = () => slotsOf(own).map(share).every(Boolean);
takeBack();
addEventListener("pageshow", takeBack);
addEventListener("pagehide", handOver);
// The browser asks before leaving only if that would lose something.
addEventListener("beforeunload", (event) => {
  if (!handOver() || unkept.size > 0) event.preventDefault();
});

const isReloaded = Boolean(own?.getItem(PLACE));
export const getPlace = () => own?.getItem(PLACE) || shared?.getItem(PLACE) || undefined;

export function setPlace(fragment) {
  for (const storage of [own, shared]) {
    storage?.removeItem(PLACE);
    if (fragment) attempt(() => storage.setItem(PLACE, fragment));
  }
}

const followsCrash = Boolean(own?.getItem(CRASH));
own?.removeItem(CRASH);
export const hasCrashed = () => followsCrash;

// To go back to the same place might be to fail again, and for ever.
export function noteCrash() {
  setPlace(undefined);
  attempt(() => own.setItem(CRASH, "yes"));
}
