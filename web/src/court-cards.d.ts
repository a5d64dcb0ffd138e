declare module "virtual:court-cards" {
  const pictures: Record<string, string>;
  export default pictures;
}
