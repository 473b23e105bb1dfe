// Ink prepares this for its page of errors, which is never shown: Parlor's renderer catches them first.
export default class StackUtils {
  static nodeInternals = () => [];
  parseLine() {}
}
