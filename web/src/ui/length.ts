import { t } from "./text";

/**
 * An attachment that keeps a form from being sent while its field's `text` is too long, and has the
 * browser say so. `maxlength` would cut the text short in silence.
 */
export const atMost = (most: number, text: string) => (field: HTMLInputElement) => {
  const count = [...text].length;
  field.setCustomValidity(
    count > most
      ? t("This can have up to {most} characters, and has {count}.", { most, count })
      : "",
  );
};
