import type { Settings } from '../../platform/settings';

export type Fill = (text: string) => string;

/** Puts the settings in place of `{site_name}`, `{support_phone}` and `{help_email}`. */
export function fillFrom({ siteName, supportPhone, helpEmail }: Settings): Fill {
  const values = new Map([
    ['{site_name}', siteName],
    ['{support_phone}', supportPhone],
    ['{help_email}', helpEmail],
  ]);
  return (text) => text.replace(/\{\w+\}/g, (name) => values.get(name) ?? name);
}
