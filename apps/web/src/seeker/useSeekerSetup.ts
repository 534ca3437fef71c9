import { getJobConfig, getPhones, getSeekerProfile, useCall } from '@chophien/api';
import { mapRemote, seekerChoicesOf } from '@chophien/domain';
import { useSession } from '../account/useSession';
import { useSite } from '../site/site';

/** Everything that a profile's form needs before it can be shown. */
export function useSeekerSetup() {
  const { cities } = useSite().directory;
  const { self } = useSession();
  const config = useCall(getJobConfig, {});
  const phones = useCall(getPhones, {});
  const saved = useCall(getSeekerProfile, {});

  if (self.status !== 'ready') return self;
  if (config.status !== 'ready') return config;
  if (phones.status !== 'ready') return phones;
  return mapRemote(saved, ({ profile }) => ({
    account: self.data,
    saved: profile,
    options: {
      choices: seekerChoicesOf(config.data),
      cities,
      phones: phones.data.items.map(({ phone }) => phone),
    },
  }));
}
