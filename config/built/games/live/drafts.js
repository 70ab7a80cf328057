/* Written by `npm run build`. Edit the sources instead. */
import { load } from "./start.js";
export const { draftKey, forgetDrafts, restoreDrafts } = load("drafts.js");
