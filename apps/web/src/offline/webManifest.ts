import { PATH, type SiteConfig } from '@chophien/domain';
import { PALETTES } from '@chophien/ui';

export const MANIFEST_PATH = '/manifest.webmanifest';

function icon(name: string, size: number, purpose: 'any' | 'maskable') {
  return { src: `/icons/${name}.png`, sizes: `${size}x${size}`, type: 'image/png', purpose };
}

/** What makes the site installable, under the name that its settings give. */
export function webManifest({ site_name }: SiteConfig): Response {
  const manifest = {
    id: PATH.home,
    name: site_name,
    short_name: site_name,
    description: 'Đăng tin và tìm nhà đất, xe cộ, việc làm, đồ dùng gần bạn.',
    lang: 'vi',
    start_url: PATH.home,
    scope: PATH.home,
    display: 'standalone',
    theme_color: PALETTES.light.surface,
    background_color: PALETTES.light.page,
    categories: ['shopping'],
    icons: [
      icon('icon-192', 192, 'any'),
      icon('icon-512', 512, 'any'),
      icon('maskable-512', 512, 'maskable'),
    ],
    shortcuts: [
      { name: 'Đăng tin', url: PATH.post },
      { name: 'Tin đã lưu', url: PATH.favorites },
      { name: 'Tin nhắn', url: PATH.inbox },
    ],
  };
  return Response.json(manifest, { headers: { 'Content-Type': 'application/manifest+json' } });
}
