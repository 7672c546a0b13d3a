<?xml version="1.0"?>
<!-- Seed Pods: pods that burst into rings. -->
<bulletml>
  <action label="top">
    <repeat><times>9999</times><action>
      <fire><direction type="aim">-50+$rand*100</direction><speed>1.5</speed><bullet label="globe-green"><action>
        <changeSpeed><speed>0.3</speed><term>60</term></changeSpeed>
        <wait>62</wait>
        <fire><direction type="absolute">$rand*360</direction><speed>0</speed><bullet label="ghost"><action>
          <vanish/>
        </action></bullet></fire>
        <repeat><times>8+12*$rank</times><action>
          <fire><direction type="sequence">360/(8+12*$rank)</direction><speed>1.2</speed><bullet label="rice-green"/></fire>
        </action></repeat>
        <vanish/>
      </action></bullet></fire>
      <wait>56-22*$rank</wait>
    </action></repeat>
  </action>
</bulletml>
