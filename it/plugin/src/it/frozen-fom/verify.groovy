def jars = [new File(basedir, 'target/frozen-fom-1.jar')]
['fomsmith-runtime', 'fomsmith-rti-embedded'].each { artifact ->
    jars << new File(localRepositoryPath, "org/fomsmith/$artifact/$version/$artifact-${version}.jar")
}
def java = new File(System.getProperty('java.home'), 'bin/java').path
def output = new ProcessBuilder(java, '-cp', jars.join(File.pathSeparator), 'org.fomsmith.frozen.Haulier').start().text

assert output.readLines() == new File(basedir, 'frozen/expected.txt').readLines()
