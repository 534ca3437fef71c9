import { describe, expect, it } from 'vitest';
import { resolvePlace } from './resolve';

const BEN_NGHE = { city_id: 79, district_id: 760, ward_id: 26740, new_ward_id: null };
const NEW_WARD = { saiGon: 26740, anHoiTay: 26882, conDao: 26732, baDinh: 4 };

describe('resolvePlace', () => {
  it("defaults to the ward's successor", () => {
    const value = { ...BEN_NGHE, new_province_id: 79, new_ward_id: NEW_WARD.saiGon };
    expect(resolvePlace(BEN_NGHE)).toEqual({ ok: true, value });
  });

  it('takes any other ward of the new province', () => {
    const { value } = resolvePlace({ ...BEN_NGHE, new_ward_id: NEW_WARD.anHoiTay });
    expect(value.new_ward_id).toBe(NEW_WARD.anHoiTay);
  });

  it('gives a new ward to an island, but not to another district without a ward', () => {
    const { value } = resolvePlace({ city_id: 77, district_id: 755 });
    expect(value).toMatchObject({ new_province_id: 79, new_ward_id: NEW_WARD.conDao });
    expect(resolvePlace({ ...BEN_NGHE, ward_id: null }).value.new_ward_id).toBeNull();
  });

  it.each([
    [{ city_id: 3 }, 'city_id'],
    [{ city_id: 1 }, 'district_id'],
    [{ district_id: 9999 }, 'district_id'],
    [{ district_id: 778 }, 'ward_id'],
    [{ district_id: null }, 'ward_id'],
    [{ district_id: null, ward_id: 99_999 }, 'ward_id'],
    [{ new_ward_id: NEW_WARD.baDinh }, 'new_ward_id'],
  ])('refuses %j at the field %s', (change, field) => {
    const fields = { [field]: expect.stringContaining('chọn') };
    expect(resolvePlace({ ...BEN_NGHE, ...change })).toEqual({ ok: false, fields });
  });
});
