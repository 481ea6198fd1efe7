declare module "virtual:dictionary-urls" {
  const urls: Partial<Record<string, string>>;
  export default urls;
}
