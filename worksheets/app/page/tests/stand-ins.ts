/** The little that the state modules need of a browser. Import this first. */
const words = { "class.nameless": "Pupil {number}" };
const pageData = { letterCountries: [], recipes: {}, languages: { en: { words } } };

for (const [name, value] of Object.entries({
  document: { getElementById: () => ({ textContent: JSON.stringify(pageData) }) },
  navigator: { language: "en-GB", languages: ["en-GB"] },
})) {
  Object.defineProperty(globalThis, name, { value });
}
