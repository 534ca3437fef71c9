import type { SavedCopy, SearchDirectory } from '@chophien/domain';
import { WifiOff } from 'lucide-react';
import { Container } from '../../../primitives/Container/Container';
import { Icon } from '../../../primitives/Icon/Icon';
import { Article } from '../../listing/ListingScreen/Article';
import { fact, page } from '../../listing/ListingScreen/ListingScreen.css';
import { CopyNotice } from '../parts/CopyNotice';
import { end } from './ListingCopyScreen.css';

export interface ListingCopyScreenProps {
  /** The listing as it was, with those of its photos that the device has. */
  copy: SavedCopy;
  /** The categories and cities from which its links are made. */
  directory: SearchDirectory;
}

/** A listing without a network. */
export function ListingCopyScreen({ copy, directory }: ListingCopyScreenProps) {
  return (
    <>
      <Container padded>
        <CopyNotice copies={[copy]} />
      </Container>
      <div className={`${page} ${end}`}>
        <Article
          key={copy.listing.id}
          listing={copy.listing}
          directory={directory}
          phoneLeftOut
          contact={
            <p className={fact}>
              <Icon of={WifiOff} />
              Cần có mạng để xem số điện thoại và nhắn tin.
            </p>
          }
        />
      </div>
    </>
  );
}
