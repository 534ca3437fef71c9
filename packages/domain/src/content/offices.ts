import * as z from 'zod/mini';

export const officeSchema = z.object({
  id: z.int(),
  name: z.string(),
  address: z.string(),
  phone: z.nullable(z.string()),
  /** In words, such as "Thứ Hai đến thứ Sáu, 8:00 - 17:30". */
  hours: z.nullable(z.string()),
});
export type Office = z.infer<typeof officeSchema>;
