/**
 * Copies a field's text, and says whether that really happened.
 * Where it did not, the text is left selected for the player to copy.
 */
export async function copyFrom(field: HTMLInputElement | HTMLTextAreaElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Plain http has no clipboard interface, only the older command.
    field.focus();
    field.select();
    return document.execCommand('copy');
  }
}
