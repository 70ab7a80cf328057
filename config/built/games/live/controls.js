/* Written by `npm run build`. Edit the sources instead. */
import { load } from "./start.js";
load("controls.js");
