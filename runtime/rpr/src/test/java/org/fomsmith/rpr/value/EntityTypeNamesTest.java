package org.fomsmith.rpr.value;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EntityTypeNamesTest {
    private static final String TABLES = """
            <ebv xmlns="urn:example">
              <cet name="Aggregate Types">
                <entity kind="1" domain="1" country="9"><category value="1" description="Squad"/></entity>
              </cet>
              <cet name="Entity Types">
                <entity kind="1" domain="1" country="9">
                  <category value="1" description="Cart">
                    <cr value="17"/>
                    <subcategory value="0" description="Any other cart"/>
                    <subcategory_range value_min="5" value_max="9" description="Load">
                      <specific value="1" description="Of a range"/>
                    </subcategory_range>
                    <subcategory value="2" description="Ox cart">
                      <specific value="3" description="K\u00e4rra"><extra value="4" description="With a roof"/></specific>
                    </subcategory>
                  </category>
                </entity>
              </cet>
            </ebv>
            """;

    @TempDir
    private Path folder;

    private EntityTypeNames read(String text) throws IOException {
        return EntityTypeNames.read(Files.writeString(folder.resolve("types.xml"), text));
    }

    @ParameterizedTest
    @CsvSource({
        "1.1.9.1.2.3.4, With a roof",
        "1.1.9.1.2.3.0, K\u00e4rra",
        "1.1.9.1.2.9.9, Ox cart",
        "1.1.9.1.7.1.0, Cart",
        "1.1.9.1.1.0.0, Cart",
        "1.1.8.1.0.0.0,"
    })
    void theNearestListedTypeGivesTheName(String type, String name) throws IOException {
        assertThat(read(TABLES).nameOf(EntityType.parse(type))).isEqualTo(Optional.ofNullable(name));
    }

    @Test
    void olderEditionsHaveIds() throws IOException {
        assertThat(read(TABLES.replace(" value=", " id=")).nameOf(EntityType.parse("1.1.9.1.2.0.0")))
                .contains("Ox cart");
    }

    @Test
    void aBadNumberIsNamedWithItsPlace() {
        assertThatThrownBy(() -> read(TABLES.replace("value=\"2\"", "value=\"two\"")))
                .hasMessageContainingAll("types.xml:13:", "<subcategory> has no number");
    }

    @ParameterizedTest
    @CsvSource({
        "%PDF-1.7, XML edition",
        "<objectModel/>, no table of entity types",
        "<!DOCTYPE a SYSTEM 'a.dtd'><a/>, DOCTYPE"
    })
    void anotherKindOfFileIsNamed(String text, String cause) {
        assertThatThrownBy(() -> read(text))
                .isInstanceOf(IOException.class)
                .hasMessageContainingAll("types.xml", cause);
    }
}
