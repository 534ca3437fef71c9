/** Enough of a phone or e-mail address for its owner to know it, and too little to reach them. */
export function hintAtContact(contact: string): string {
  const at = contact.lastIndexOf('@');
  if (at < 0) return `${contact.slice(0, 4)} *** ${contact.slice(-3)}`;
  return `${contact.slice(0, Math.min(2, at - 1))}***${contact.slice(at)}`;
}
