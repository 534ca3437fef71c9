export { ApplyDialog, type ApplyDialogProps } from './ApplyDialog/ApplyDialog';
export { ProfileSummary, type ProfileSummaryProps } from './ProfileSummary/ProfileSummary';
export { SeekerFormScreen, type SeekerFormScreenProps } from './SeekerFormScreen/SeekerFormScreen';
export { SeekerScreen, type SeekerScreenProps } from './SeekerScreen/SeekerScreen';
export type { SeekerOptions, SeekerSuggestions } from './steps/props';
