export { doctor } from "./doctor.js";
export { placeAt } from "./place.js";
export { setup } from "./setup.js";
