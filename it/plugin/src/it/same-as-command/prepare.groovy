def sets = new File(shared, 'corpus/expected.tsv').readLines().drop(1)*.split('\t')
        .findAll { it[11] in ['complete', 'untyped'] }
        .collectEntries { [it[0], new File(shared, "corpus/sets/${it[0]}").canonicalPath] }
sets.omt = new File(shared, 'corpus/omt').canonicalPath
context.sets = sets

def executions = sets.collect { name, folder -> """
    <execution>
      <id>$name</id>
      <goals><goal>generate</goal></goals>
      <configuration>
        <packageName>p</packageName>
        <sourceDirectory>${folder.replace('&', '&amp;')}</sourceDirectory>
        <outputDirectory>target/plugin/$name/java</outputDirectory>
        <resourceOutputDirectory>target/plugin/$name/resources</resourceOutputDirectory>
      </configuration>
    </execution>""" }.join()
def pom = new File(basedir, 'pom.xml')
pom.text = pom.text.replace('<executions/>', "<executions>$executions</executions>")
return true
