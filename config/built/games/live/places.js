/* Written by `npm run build`. Edit the sources instead. */
import { load } from "./start.js";
export const { notePlaces, takeDisplaced } = load("places.js");
