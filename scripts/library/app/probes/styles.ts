import '@chophien/ui/styles';
