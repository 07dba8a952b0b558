class Settings {
    static int[] sizes = {1, 2};
    static int third = pick(2);

    static int pick(int i) { return sizes[i]; }
}

class Main {
    public static void main(String[] args) {
        System.out.println("before");
        System.out.println(Settings.third);
    }
}
