/** A picture from the teacher's device, made small enough to travel inside one request. */

// A teacher's request may hold 60 KB, and must also hold the question's text.
const MOST_CHARACTERS = 52_000;
const LONGEST_SIDE = 1200;

/** @param {File} file @returns {Promise<string>} A JPEG in base64. It rejects if the file is not a picture. */
export async function packPicture(file) {
  const picture = await createImageBitmap(file);
  const canvas = document.createElement("canvas");
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  for (let scale = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height)); ; scale *= 0.85) {
    canvas.width = Math.ceil(picture.width * scale);
    canvas.height = Math.ceil(picture.height * scale);
    // JPEG has no transparency, and would turn it black.
    context.fillStyle = "white";
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.imageSmoothingQuality = "high";
    context.drawImage(picture, 0, 0, canvas.width, canvas.height);
    const [, packed = ""] = canvas.toDataURL("image/jpeg", 0.7).split(",");
    if (packed.length <= MOST_CHARACTERS) return packed;
  }
}
