import type {
  DeviceLogin,
  OtpType,
  OwnPhone,
  Remote,
  SecondFactor,
  Self,
  WalletSummary,
} from '@chophien/domain';

export interface ProfileScreenProps {
  /** Whose page it is. */
  self: Self;
  /** The main one first. */
  phones: Remote<readonly OwnPhone[]>;
  /** Whether logging in takes a second step. */
  secondFactor: Remote<SecondFactor>;
  /** This one first. */
  logins: Remote<readonly DeviceLogin[]>;
  /** What deleting the account would give up, once that is known. */
  wallet?: WalletSummary;
  /** The ways in which the site can send a code. */
  otpTypes: readonly OtpType[];
  /** Whether the user's data is being gathered for download. */
  exporting: boolean;
  /** Called to make a phone the main one. */
  onSetMainPhone: (phone: string) => void;
  /** Called to remove a phone. The authorisation that follows is its confirmation. */
  onRemovePhone: (phone: string) => void;
  /** Called with the chosen channel, or null to turn the second factor off. */
  onSetSecondFactor: (type: OtpType | null) => void;
  /** Called to log out on another device. */
  onEndLogin: (id: number) => void;
  /** Called to download the user's data. */
  onExport: () => void;
  /** Called once the user has read what deleting the account does, and agreed to lose this balance. */
  onDeleteAccount: (forfeit: number) => void;
}
