const NAMES_ITS_KIND = /^(Đường|Phố|(Đại|Quốc|Tỉnh|Hương|Xa) lộ) /;

/** A street as an address writes it: "Đường Huỳnh Tấn Phát", but "Quốc lộ 13" and "Phố Huế". */
export function streetLabel(name: string): string {
  return NAMES_ITS_KIND.test(name) ? name : `Đường ${name}`;
}
