/* Written by `npm run build`. Edit the sources instead. */
import { load } from "./start.js";
export const { announce, finishLoading, locale, pageData, toast } = load("page.js");
