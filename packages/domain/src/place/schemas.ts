import * as z from 'zod/mini';

// Ids are the official codes without leading zeros. The reform of 1 July 2025 reused old codes for
// other places, so old and new ids never share a field.

export const districtSchema = z.object({ id: z.int(), name: z.string(), slug: z.string() });
export type District = z.infer<typeof districtSchema>;

/** One of the 63 provinces that existed until 30 June 2025. */
export const citySchema = z.object({
  id: z.int(),
  name: z.string(),
  slug: z.string(),
  new_province_id: z.int(),
  districts: z.array(districtSchema),
});
export type City = z.infer<typeof citySchema>;

/** One of the 34 provinces in force since 1 July 2025. */
export const provinceSchema = z.object({ id: z.int(), name: z.string() });
export type Province = z.infer<typeof provinceSchema>;

/** An old ward, with the new ward that took over all or most of it. */
export const wardSchema = z.object({
  id: z.int(),
  name: z.string(),
  new_ward_id: z.int(),
  new_ward_name: z.string(),
});
export type Ward = z.infer<typeof wardSchema>;

/** A new ward, with the old wards that it was made from. An island had none: `ward_id` is null. */
export const newWardSchema = z.object({
  id: z.int(),
  name: z.string(),
  former: z.array(
    z.object({ city_id: z.int(), district_id: z.int(), ward_id: z.nullable(z.int()) }),
  ),
});
export type NewWard = z.infer<typeof newWardSchema>;

export const placeIdsSchema = z.object({
  city_id: z.int(),
  district_id: z.nullable(z.int()),
  ward_id: z.nullable(z.int()),
  new_province_id: z.int(),
  new_ward_id: z.nullable(z.int()),
});
export type PlaceIds = z.infer<typeof placeIdsSchema>;

/** A street or a housing project. Each lies in one district. */
export const placeSiteSchema = z.object({ id: z.int(), name: z.string() });
export type PlaceSite = z.infer<typeof placeSiteSchema>;
