/** A stored phone as people read it: "0912 345 678". */
export function formatPhone(phone: string): string {
  return phone.replace(/^(\d{4})(\d{3})(\d{3})$/, '$1 $2 $3');
}

/** What is shown before a phone is revealed: "0912 *** ***". */
export function maskPhone(phone: string): string {
  return `${phone.slice(0, 4)} *** ***`;
}
