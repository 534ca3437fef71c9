/** A policy as the program ships it. Its texts may hold placeholders, and its body is Markdown. */
export interface Policy {
  code: string;
  title: string;
  summary: string;
  body: string;
}

export const CONTACTS =
  '[trang liên hệ](/contact), tổng đài [{support_phone}](tel:{support_phone}) hoặc e-mail [{help_email}](mailto:{help_email})';
